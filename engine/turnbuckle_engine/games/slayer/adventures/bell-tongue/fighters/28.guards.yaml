side: {en: Villains, es: Villanos}
scene: tower
at: [{x: 18, y: 22}]
character:
  name: {en: Sluice Guards, es: Guardias de la Presa}
  npc: true
  members: 5
  sheet:
    look: 7
    star_power: 0
    power: 1
    quickness: 2
    chi: 1
    techniques: {punch: 2}
