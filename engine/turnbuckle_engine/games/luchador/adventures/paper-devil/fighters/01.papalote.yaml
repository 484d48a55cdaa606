side: Los Visitantes
offered: true
benched: true
character:
  name: Papalote
  heat: 4
  sheet:
    stats: {strength: 12, agility: 18, conditioning: 15, presence: 13, wits: 12, determination: 13}
    skills: {strike: 2, throw: 1, tackle: 3, armed: 0, grab: 0, hold: 0, slam: 0, drop: 0, beg: 1}
    mask: {pattern: wings, base: "#f0447f", trim: "#fff6e0", accent: "#12c4b8"}
    style: aerialist
    fame: 5
    quote:
      en: Somebody let go of my string.
      es: Alguien me soltó el hilo.
    signatures:
      - {name: Viento de Febrero, attack: tackle, risk: 1, risk_from: height, landed: true, bought: true}
    extras:
      - {kind: pilot, name: {en: Motorcycles, es: Motos}, expertise: 1}
