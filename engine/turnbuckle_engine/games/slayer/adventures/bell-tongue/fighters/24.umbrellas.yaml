side: {en: Villains, es: Villanos}
scene: bridge
at: [{x: 43, y: 15}]
character:
  name: {en: White Umbrellas, es: Sombrillas Blancas}
  npc: true
  members: 5
  sheet:
    look: 8
    star_power: 0
    power: 2
    quickness: 3
    chi: 1
    techniques: {kick: 2}
