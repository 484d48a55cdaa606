side: {en: Villains, es: Villanos}
scene: tower
at: [{x: 25, y: 13}]
character:
  name: {en: Commissioner Long, es: Comisario Long}
  npc: true
  sheet:
    look: 4
    star_power: 3
    power: 3
    quickness: 3
    chi: 3
    techniques: {punch: 4, kick: 3, wrestle: 2, block: 3}
    learned: [dragon_uppercut]
    combos: [[punch, hook, dragon_uppercut]]
    renamed:
      dragon_uppercut: {en: The Dragon Opens the Gate, es: El dragón abre la compuerta}
