side: {en: Villains, es: Villanos}
scene: bridge
min_heroes: 4
at: [{x: 47, y: 21}]
character:
  name: {en: Cousin Sleet, es: Primo Granizo}
  npc: true
  sheet:
    look: 11
    star_power: 3
    power: 3
    quickness: 3
    chi: 2
    techniques: {punch: 3, kick: 2, wrestle: 2, block: 2}
