name: {en: Market street, es: La calle del mercado}
picture: street-floor
width: 60
depth: 40
starts: [[14, 20], [34, 20]]
pieces:
  - {kind: wall, points: [[0, 3], [60, 3]]}
  - {kind: wall, points: [[0, 37], [60, 37]]}
  - {kind: platform, name: {en: Stall, es: Puesto}, x: 11, y: 5.5, width: 12, depth: 5, height: 8}
  - {kind: platform, name: {en: Stall, es: Puesto}, x: 27, y: 5.5, width: 10, depth: 5, height: 8}
  - {kind: platform, name: {en: Stall, es: Puesto}, x: 44, y: 34.5, width: 12, depth: 5, height: 8}
  - {kind: platform, name: {en: Truck, es: Camión}, x: 45, y: 13, width: 12, depth: 7, height: 4}
  - {kind: platform, x: 54.3, y: 13, width: 6.6, depth: 6.6, height: 8}
  - {kind: zone, name: {en: Fountain, es: Fuente}, x: 24, y: 22, width: 8, depth: 8}
  - {kind: prop, look: crate, x: 19, y: 7, width: 3, depth: 3, height: 4, breakable: true}
  - {kind: prop, look: table, x: 14, y: 30, width: 6, depth: 3, height: 3, breakable: true}
  - {kind: prop, look: table, x: 33, y: 29, width: 6, depth: 3, height: 3, breakable: true}
  - {kind: prop, look: ladder, x: 36, y: 12, width: 3, depth: 5, height: 10, portable: true}
  - {kind: prop, look: chair, x: 9, y: 29, width: 2, depth: 2, portable: true}
  - {kind: prop, look: bottle, x: 19, y: 30, width: 2, depth: 2, portable: true}
  - {kind: prop, look: bin, x: 5, y: 12, width: 2.5, depth: 2.5, portable: true}
  - {kind: prop, look: barrel, x: 51, y: 24, width: 3, depth: 3, height: 3, breakable: true}
