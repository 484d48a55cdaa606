side: {en: Villains, es: Villanos}
scene: dyeworks
min_heroes: 3
hidden: true
at: [{x: 33, y: 4}]
character:
  name: {en: Red Hands, es: Manos Rojas}
  npc: true
  members: 5
  sheet:
    look: 6
    star_power: 0
    power: 2
    quickness: 3
    chi: 1
    techniques: {punch: 2, kick: 2}
