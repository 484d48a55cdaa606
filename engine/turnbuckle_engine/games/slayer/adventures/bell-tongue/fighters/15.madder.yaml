side: {en: Villains, es: Villanos}
scene: dyeworks
hidden: true
at: [{x: 35, y: 19}]
character:
  name: {en: Madam Madder, es: Doña Grana}
  npc: true
  sheet:
    look: 0
    star_power: 2
    power: 3
    quickness: 3
    chi: 2
    techniques: {punch: 2, kick: 3, wrestle: 2, block: 2}
    renamed:
      wrestle: {en: Forty Feet of Wet Silk, es: Doce metros de seda mojada}
