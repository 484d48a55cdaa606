name: {en: The main event, es: La lucha estelar}
picture: arena-floor
width: 50
depth: 40
starts: [[19, 20], [31, 20]]
pieces:
  - {kind: wall, look: ropes, points: [[14, 9], [36, 9], [36, 31], [14, 31], [14, 9]]}
  - {kind: prop, look: turnbuckle, x: 14, y: 9, width: 3, depth: 3, height: 5}
  - {kind: prop, look: turnbuckle, x: 36, y: 9, width: 3, depth: 3, height: 5}
  - {kind: prop, look: turnbuckle, x: 36, y: 31, width: 3, depth: 3, height: 5}
  - {kind: prop, look: turnbuckle, x: 14, y: 31, width: 3, depth: 3, height: 5}
  - {kind: prop, look: table, x: 25, y: 3.5, width: 7, depth: 3, height: 3, breakable: true}
  - {kind: prop, look: bell, x: 31, y: 3.5, width: 2, depth: 2, portable: true}
  - {kind: prop, look: chair, x: 20, y: 36, width: 2, depth: 2, portable: true}
  - {kind: prop, look: chair, x: 30, y: 36, width: 2, depth: 2, portable: true}
  - {kind: prop, look: ladder, x: 10, y: 35, width: 3, depth: 5, height: 10, portable: true}
