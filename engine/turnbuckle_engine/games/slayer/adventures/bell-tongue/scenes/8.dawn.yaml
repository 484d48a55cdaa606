name: {en: Dawn, es: El alba}
story:
  picture: dawn
  text:
    en: >-
      The sun comes up on the gorge. Somewhere downstream, one paper lantern is still burning.
      Where do we see each of you for the last time?
    es: >-
      Sale el sol sobre el desfiladero. Río abajo, un farol de papel sigue encendido. ¿Dónde vemos
      a cada uno de ustedes por última vez?
  cast:
    - {id: mei, name: {en: Little Mei, es: La pequeña Mei}, face: 5766017}
    - {id: shu, name: {en: Keeper Shu, es: El campanero Shu}, face: 20312610}
