side: {en: Villains, es: Villanos}
scene: tower
min_heroes: 3
at: [{x: 38, y: 22}]
character:
  name: {en: Windlass, es: El Malacate}
  npc: true
  sheet:
    look: 11
    star_power: 2
    power: 3
    quickness: 2
    chi: 2
    techniques: {punch: 3, wrestle: 2, block: 2}
