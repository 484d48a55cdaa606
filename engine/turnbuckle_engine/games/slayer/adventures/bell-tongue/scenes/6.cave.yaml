name: {en: Behind the waterfall, es: Detrás de la cascada}
story:
  picture: cave
  text:
    en: >-
      A fire, a kettle, and an old man with both hands in splints. He looks you over, one at a
      time. “Terrible,” he says. “We have until sunset.”
    es: >-
      Una fogata, una tetera y un anciano con las dos manos entablilladas. Los mira de arriba
      abajo, uno por uno. “Fatal”, dice. “Tenemos hasta que se ponga el sol”.
  cast:
    - {id: shu, name: {en: Keeper Shu, es: El campanero Shu}, face: 20312610}
    - {id: mei, name: {en: Little Mei, es: La pequeña Mei}, face: 5766017}
