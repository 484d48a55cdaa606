name: {en: The empty pool, es: La alberca vacía}
picture: baths-floor
width: 60
depth: 44
starts: [[11, 22], [30, 22]]
pieces:
  - {kind: wall, points: [[1, 19], [1, 1], [59, 1], [59, 43], [1, 43], [1, 25]]}
  - {kind: wall, look: door, points: [[1, 19], [1, 25]]}
  - {kind: platform, name: {en: Pool, es: Alberca}, x: 30, y: 22, width: 28, depth: 20, height: -5}
  - {kind: platform, name: {en: Tower, es: Torre}, x: 47.5, y: 22, width: 7, depth: 6, height: 10}
  - {kind: platform, x: 41, y: 22, width: 6, depth: 2.6, height: 10}
  - {kind: platform, name: {en: Gallery, es: Tapanco}, x: 9, y: 4, width: 16, depth: 6, height: 10}
  - {kind: zone, name: {en: Boiler, es: Caldera}, x: 53, y: 7, width: 12, depth: 12}
  - {kind: zone, name: {en: Paste vat, es: Tina de engrudo}, x: 52.5, y: 37.5, width: 10, depth: 8}
  - {kind: zone, name: {en: Steam cabinets, es: Cajas de vapor}, x: 27.5, y: 39.5, width: 24, depth: 7}
  - {kind: prop, look: ladder, x: 18, y: 14.5, width: 2.5, depth: 4, height: 5}
  - {kind: prop, look: table, x: 30, y: 7, width: 7, depth: 3, height: 3, breakable: true}
  - {kind: prop, look: table, x: 9, y: 34, width: 3, depth: 7, height: 3, breakable: true}
  - {kind: prop, look: pipe, x: 22, y: 28, width: 2, depth: 2, portable: true}
  - {kind: prop, look: chair, x: 10, y: 13, width: 2, depth: 2, portable: true}
  - {kind: prop, look: lantern, name: {en: Oil lamp, es: Quinqué}, x: 42, y: 7, width: 2, depth: 2, portable: true}
