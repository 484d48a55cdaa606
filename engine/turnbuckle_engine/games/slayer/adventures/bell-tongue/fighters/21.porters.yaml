side: {en: Villains, es: Villanos}
scene: inn
min_heroes: 3
hidden: true
at: [{x: 33, y: 6}]
character:
  name: {en: Silver Porters, es: Cargadores de Plata}
  npc: true
  members: 5
  sheet:
    look: 1
    star_power: 0
    power: 2
    quickness: 3
    chi: 1
    techniques: {punch: 2, kick: 2}
