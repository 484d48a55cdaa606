side: {en: Villains, es: Villanos}
scene: dyeworks
min_heroes: 4
hidden: true
at: [{x: 39, y: 24}]
character:
  name: {en: Yellow Hands, es: Manos Amarillas}
  npc: true
  members: 4
  sheet:
    look: 8
    star_power: 1
    power: 2
    quickness: 3
    chi: 1
    techniques: {punch: 2, kick: 3}
