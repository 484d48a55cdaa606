side: {en: Villains, es: Villanos}
scene: ferry
min_heroes: 3
hidden: true
at: [{x: 31, y: 23}]
character:
  name: {en: False Boatmen, es: Falsos Barqueros}
  npc: true
  members: 5
  sheet:
    look: 8
    star_power: 0
    power: 2
    quickness: 2
    chi: 1
    techniques: {punch: 2, kick: 2}
