side: Los Visitantes
offered: true
benched: true
character:
  name: El Cerrajero
  heat: 4
  sheet:
    stats: {strength: 16, agility: 14, conditioning: 15, presence: 11, wits: 15, determination: 14}
    skills: {strike: 1, throw: 1, tackle: 0, armed: 0, grab: 3, hold: 3, slam: 1, drop: 1, trick: 1}
    mask: {pattern: classic, base: "#14614f", trim: "#e8c15a", accent: "#fff6e0"}
    style: technico
    fame: 6
    quote:
      en: Everybody opens in the end.
      es: Para todos tengo una llave.
    signatures:
      - {name: La Llave Maestra, attack: hold, landed: true, bought: true}
    extras:
      - {kind: craft, name: {en: Locks, es: Cerraduras}, expertise: 1}
