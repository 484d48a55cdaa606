side: {en: Heroes, es: Héroes}
offered: true
benched: true
character:
  name: {en: Reed Yan, es: Junco Yan}
  insight: 3
  sheet:
    look: 3
    power: 2
    quickness: 3
    chi: 2
    techniques: {punch: 2, kick: 3, block: 2}
    combos:
      - [snap_kick, double_hit_kick, roundhouse_kick]
      - [sweep_kick, kick]
      - [jab, snap_kick, kick]
    renamed:
      roundhouse_kick: {en: The Oar Comes Round, es: Vuelta de remo}
    traits:
      - {en: Knows every rock in the river, es: Conoce cada piedra del río}
      - {en: Her mother lives below the dam, es: Su madre vive al pie de la presa}
      - {en: Never refuses a bet, es: Nunca rechaza una apuesta}
    signature: {en: She kicks off her sandals, es: Se quita las sandalias de una patada}
