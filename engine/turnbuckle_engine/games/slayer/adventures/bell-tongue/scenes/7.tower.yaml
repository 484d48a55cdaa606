name: {en: The bell tower, es: La torre de la campana}
picture: tower-map
width: 50
depth: 40
starts: [[24, 31], [25, 20]]
mapless: false
story:
  picture: tower
  text:
    en: >-
      The moon clears the ridge. Far below, the river is a thread of ten thousand lanterns. Beneath
      the silent bell, a man in an official's hat puts down his tea. “You are in time for the
      accident,” he says. Behind him, the chains of the sluice begin to move.
    es: >-
      La luna asoma sobre la sierra. Muy abajo, el río es un hilo de diez mil faroles. Bajo la
      campana muda, un hombre con gorro de funcionario deja su taza de té. “Llegan a tiempo para el
      accidente”, dice. A su espalda, las cadenas de la compuerta empiezan a moverse.
  cast:
    - {id: mei, name: {en: Little Mei, es: La pequeña Mei}, face: 5766017}
pieces:
  - {kind: platform, x: 25, y: 9.5, width: 18, depth: 15, height: 8}
  - {kind: prop, look: bell, name: {en: Grandmother, es: La Abuela}, x: 25, y: 6.5, width: 6, depth: 6, height: 16}
  - {kind: prop, look: table, x: 11, y: 17, width: 4, depth: 4, height: 3, breakable: true}
  - {kind: prop, look: statue, x: 13, y: 33, width: 4, depth: 4, height: 6, breakable: true}
  - {kind: prop, look: statue, x: 37, y: 33, width: 4, depth: 4, height: 6, breakable: true}
  - {kind: prop, look: chain, x: 35, y: 27, portable: true}
  - {kind: prop, look: staff, x: 16, y: 27, width: 4, depth: 4, portable: true}
  - {kind: prop, look: vase, x: 10, y: 22, width: 2, depth: 2, portable: true}
