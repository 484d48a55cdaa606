side: {en: Heroes, es: Héroes}
offered: true
benched: true
character:
  name: {en: Constable Tang, es: Alguacil Tang}
  insight: 2
  sheet:
    look: 10
    power: 3
    quickness: 3
    chi: 1
    techniques: {punch: 3, wrestle: 3}
    combos:
      - [punch, hook, uppercut]
      - [wrestle, joint_lock, throw]
      - [jab, hook]
    renamed:
      joint_lock: {en: Come Along Quietly, es: "Acompáñeme, por favor"}
    traits:
      - {en: Dismissed for honesty, es: Despedido por honrado}
      - {en: Has arrested everyone once, es: Ya arrestó a todos alguna vez}
      - {en: Cannot swim, es: No sabe nadar}
    signature: {en: He moves his patch to the other eye, es: Se cambia el parche de ojo}
