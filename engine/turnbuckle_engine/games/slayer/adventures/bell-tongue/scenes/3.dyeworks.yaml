name: {en: The dye works, es: La tintorería}
picture: dyeworks-map
width: 50
depth: 36
starts: [[17, 19], [34, 19]]
mapless: false
story:
  picture: dyeworks
  text:
    en: >-
      Wet silk hangs from poles as tall as pines. You can see three steps in any direction, and
      under the hems you can see feet.
    es: >-
      La seda mojada cuelga de varas altas como pinos. No se ve a más de tres pasos, y por debajo
      de las telas asoman pies.
  cast:
    - {id: mei, name: {en: Little Mei, es: La pequeña Mei}, face: 5766017}
    - {id: dyer, name: {en: Auntie Indigo, es: Tía Añil}, face: 16322616}
pieces:
  - {kind: platform, name: {en: Drying racks, es: Tendedero}, x: 25, y: 4.5, width: 42, depth: 6, height: 12}
  - {kind: prop, look: table, x: 25, y: 14, width: 5, depth: 4, height: 3, breakable: true}
  - {kind: prop, look: ladder, x: 7, y: 11, width: 3, depth: 6, portable: true}
  - {kind: prop, look: staff, x: 20, y: 24, width: 4, depth: 4, portable: true}
  - {kind: prop, look: vase, x: 30, y: 12, width: 2, depth: 2, portable: true}
  - {kind: prop, look: crate, x: 44, y: 13, height: 4, breakable: true}
