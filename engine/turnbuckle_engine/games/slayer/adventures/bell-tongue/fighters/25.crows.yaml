side: {en: Villains, es: Villanos}
scene: bridge
min_heroes: 3
at: [{x: 48, y: 5}]
character:
  name: {en: Cliff Crows, es: Cuervos del Risco}
  npc: true
  members: 5
  sheet:
    look: 6
    star_power: 1
    power: 2
    quickness: 3
    chi: 1
    techniques: {punch: 2, kick: 3}
