name: {en: The Bridge of One Opinion, es: El puente de Una Sola Opinión}
picture: bridge-map
width: 54
depth: 32
starts: [[10, 16], [42, 16]]
mapless: false
story:
  picture: bridge
  text:
    en: >-
      The only way over the gorge is too narrow for two people to disagree on. Halfway across
      stands a woman in white, under an umbrella. The bridge sways in the wind. She does not.
    es: >-
      El único paso sobre el abismo es tan angosto que no caben dos opiniones. A la mitad espera
      una mujer de blanco, bajo una sombrilla. El viento mece el puente. A ella no.
  cast:
    - {id: mei, name: {en: Little Mei, es: La pequeña Mei}, face: 5766017}
pieces:
  - {kind: platform, name: {en: Crag, es: Peñasco}, x: 6, y: 5, width: 9, depth: 7, height: 8}
  - {kind: platform, name: {en: Crag, es: Peñasco}, x: 48, y: 5, width: 9, depth: 7, height: 10}
  - {kind: prop, look: statue, x: 6, y: 25, width: 4, depth: 4, height: 6, breakable: true}
  - {kind: prop, look: staff, x: 11, y: 23, width: 4, depth: 4, portable: true}
  - {kind: prop, look: lantern, x: 14, y: 11, width: 2, depth: 2, portable: true}
  - {kind: prop, look: lantern, x: 40, y: 21, width: 2, depth: 2, portable: true}
