side: {en: Heroes, es: Héroes}
offered: true
benched: true
character:
  name: {en: Firecracker Ju, es: Ju la Cohetera}
  insight: 3
  sheet:
    look: 0
    power: 2
    quickness: 3
    chi: 2
    techniques: {kick: 2, block: 2, gun_fu: 3}
    combos:
      - [aim, head_shot]
      - [shoot, target_shooting]
      - [sweep_kick, shoot]
    renamed:
      head_shot: {en: Happy New Year, es: Feliz Año Nuevo}
    traits:
      - {en: Makes the festival's fireworks, es: Hace los cohetes de la fiesta}
      - {en: A little deaf, es: Es un poco sorda}
      - {en: Has something in every sleeve, es: Trae algo en cada manga}
    signature: {en: She lights a fuse with her teeth, es: Enciende una mecha con los dientes}
