side: {en: Villains, es: Villanos}
scene: inn
hidden: true
at: [{x: 36, y: 27}]
character:
  name: {en: Armed Clerks, es: Escribanos Armados}
  npc: true
  members: 5
  sheet:
    look: 6
    star_power: 0
    power: 1
    quickness: 2
    chi: 1
    techniques: {punch: 2}
