side: {en: Villains, es: Villanos}
scene: bridge
at: [{x: 33, y: 16}]
character:
  name: {en: Lady Frost, es: Dama Escarcha}
  npc: true
  sheet:
    look: 5
    star_power: 3
    power: 3
    quickness: 4
    chi: 3
    techniques: {punch: 2, kick: 3, block: 3, dim_mak: 4}
    combos: [[snap_kick, striking_cobra]]
    renamed:
      striking_cobra: {en: First Frost, es: Primera helada}
