side: {en: Villains, es: Villanos}
scene: inn
min_heroes: 4
hidden: true
at: [{x: 38, y: 18}]
character:
  name: {en: Bailiffs, es: Cobradores}
  npc: true
  members: 4
  sheet:
    look: 7
    star_power: 1
    power: 2
    quickness: 3
    chi: 1
    techniques: {punch: 2, kick: 3}
