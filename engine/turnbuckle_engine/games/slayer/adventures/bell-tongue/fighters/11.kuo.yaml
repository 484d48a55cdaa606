side: {en: Villains, es: Villanos}
scene: ferry
hidden: true
at: [{x: 36, y: 18}]
character:
  name: {en: Smiling Kuo, es: Kuo el Risueño}
  npc: true
  sheet:
    look: 8
    star_power: 2
    power: 2
    quickness: 3
    chi: 2
    techniques: {punch: 2, kick: 2, wrestle: 2, block: 2}
    renamed:
      hook: {en: "Fares, Please", es: "Su boleto, por favor"}
