name: {en: The last ferry, es: La última barca}
picture: ferry-map
width: 50
depth: 36
starts: [[22, 18], [34, 18]]
mapless: false
story:
  picture: ferry
  text:
    en: >-
      Dusk. The last ferry pushes off, loaded with wine jars, ducks and you. A girl of ten has
      dragged a fish basket aboard and is sitting on it. The deck creaks under that basket. Out in
      the mist, the frogs have stopped.
    es: >-
      Anochece. Zarpa la última barca, cargada de tinajas de vino, de patos y de ustedes. Una niña
      de diez años subió a rastras una canasta de pescado y va sentada encima. La cubierta cruje
      bajo esa canasta. Allá en la niebla, las ranas se callaron.
  cast:
    - {id: mei, name: {en: Little Mei, es: La pequeña Mei}, face: 5766017}
    - {id: pilot, name: {en: The ferryman, es: El barquero}, face: 1118311}
pieces:
  - {kind: platform, name: {en: Cabin, es: Camarote}, x: 12, y: 18, width: 8, depth: 10, height: 7}
  - {kind: prop, look: crate, name: {en: Ducks, es: Patos}, x: 25, y: 12, height: 3, breakable: true}
  - {kind: prop, look: crate, x: 20, y: 24, height: 3, breakable: true}
  - {kind: prop, look: vase, x: 18, y: 12, width: 2, depth: 2, portable: true}
  - {kind: prop, look: vase, x: 25, y: 24.5, width: 2, depth: 2, portable: true}
  - {kind: prop, look: staff, x: 28, y: 19, width: 4, depth: 4, portable: true}
  - {kind: prop, look: lantern, x: 44, y: 18, width: 2, depth: 2, portable: true}
