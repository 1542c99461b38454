<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{product.IDENTIFIER}</id>
  <name>{product.NAME}</name>
  <summary>{product.SUMMARY}</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-only AND LGPL-3.0-only AND CC-BY-SA-4.0 AND OFL-1.1 AND Apache-2.0</project_license>
  <developer_name>{product.AUTHORS}</developer_name>
  <description>
    <p>
      Five tabletop games for a family around one computer. Play with the built-in pictures, or make
      decks from the family's own photos and drawings. The app never uses the internet.
    </p>
    <ul>
      <li>Macroscope: guess the picture under the lid</li>
      <li>Probe: uncover a picture, alone or together</li>
      <li>Draw and guess: one draws, and all guess through the lid</li>
      <li>Break the Code: work out the hidden numbers</li>
      <li>Table Talk: questions to talk about</li>
    </ul>
  </description>
  <launchable type="desktop-id">{product.COMMAND}.desktop</launchable>
  <provides>
    <binary>{product.COMMAND}</binary>
    <mediatype>application/x-macroscope-game</mediatype>
    <mediatype>application/x-macroscope-deck</mediatype>
    <mediatype>application/x-macroscope-backup</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{product.VERSION}" date="{today}"/>
  </releases>
</component>
