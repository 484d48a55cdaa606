side: {en: Villains, es: Villanos}
scene: ferry
hidden: true
at: [{x: 31, y: 13}]
character:
  name: {en: River Eels, es: Anguilas del Río}
  npc: true
  members: 5
  sheet:
    look: 6
    star_power: 0
    power: 1
    quickness: 2
    chi: 1
    techniques: {punch: 2}
