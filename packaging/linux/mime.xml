<?xml version="1.0" encoding="UTF-8"?>
<!-- No parent types, lest a text editor or an archive manager take the double click. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-macroscope-game">
    <comment>Macroscope game</comment>
    <comment xml:lang="de">Macroscope-Spielstand</comment>
    <comment xml:lang="es">Partida de Macroscope</comment>
    <comment xml:lang="fr">Partie de Macroscope</comment>
    <icon name="{product.COMMAND}"/>
    <glob pattern="*.macrogame"/>
  </mime-type>
  <mime-type type="application/x-macroscope-deck">
    <comment>Macroscope deck</comment>
    <comment xml:lang="de">Macroscope-Kartensatz</comment>
    <comment xml:lang="es">Mazo de Macroscope</comment>
    <comment xml:lang="fr">Paquet de cartes Macroscope</comment>
    <icon name="{product.COMMAND}"/>
    <glob pattern="*.macrodeck"/>
  </mime-type>
  <mime-type type="application/x-macroscope-backup">
    <comment>Macroscope backup</comment>
    <comment xml:lang="de">Macroscope-Sicherung</comment>
    <comment xml:lang="es">Copia de seguridad de Macroscope</comment>
    <comment xml:lang="fr">Sauvegarde de Macroscope</comment>
    <icon name="{product.COMMAND}"/>
    <glob pattern="*.macrobackup"/>
  </mime-type>
</mime-info>
