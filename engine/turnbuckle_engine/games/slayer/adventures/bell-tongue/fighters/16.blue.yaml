side: {en: Villains, es: Villanos}
scene: dyeworks
hidden: true
at: [{x: 31, y: 25}]
character:
  name: {en: Blue Hands, es: Manos Azules}
  npc: true
  members: 5
  sheet:
    look: 10
    star_power: 0
    power: 1
    quickness: 2
    chi: 1
    techniques: {punch: 2}
