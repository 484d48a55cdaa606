name: Baños Neptuno
story:
  picture: baths-door
  text:
    en: >-
      These baths closed twenty years ago, but the chimney is smoking. Figures stand at the windows,
      perfectly still. From inside comes a dry, patient sound: many paper hands, practising
      applause.
    es: >-
      Estos baños cerraron hace veinte años, pero sale humo de la chimenea. En las ventanas hay
      figuras que no se mueven. De adentro llega un ruido seco y paciente: muchas manos de papel que
      ensayan un aplauso.
  cast:
    - {id: chispa, name: Chispa, portrait: chispa, hidden: true}
