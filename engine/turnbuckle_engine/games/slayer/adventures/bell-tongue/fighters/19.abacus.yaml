side: {en: Villains, es: Villanos}
scene: inn
hidden: true
at: [{x: 33, y: 22}]
character:
  name: {en: Big Abacus, es: El Gran Ábaco}
  npc: true
  sheet:
    look: 11
    star_power: 2
    power: 3
    quickness: 3
    chi: 2
    techniques: {punch: 3, wrestle: 2, block: 2}
    renamed:
      hook: {en: Compound Interest, es: Interés compuesto}
