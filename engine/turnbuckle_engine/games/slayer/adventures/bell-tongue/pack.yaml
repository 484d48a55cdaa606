format: 2
game: slayer
id: bell-tongue
edition: 1
title: {en: The Tongue of the Bell, es: La lengua de la campana}
about:
  en: >-
    A girl boards the last ferry with a fish basket that is far too heavy. By tomorrow's moonrise
    it must reach the top of the gorge, and everyone on the road has been paid to stop it.
  es: >-
    Una niña sube a la última barca con una canasta de pescado que pesa demasiado. Mañana, al salir
    la luna, debe estar en lo alto del desfiladero, y a todos en el camino les pagaron por impedirlo.
