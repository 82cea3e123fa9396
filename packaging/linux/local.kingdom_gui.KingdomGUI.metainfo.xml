<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.kingdom_gui.KingdomGUI</id>
  <name>Kingdom GUI</name>
  <summary>Play, track and score Kingdomino and other solo games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Kingdom GUI plays Kingdomino alone or at one screen, by dragging dominoes. It also keeps track
      of a game on a real table, and scores a finished kingdom from a photo.
    </p>
    <ul>
      <li>Solo variants, and an editor for your own</li>
      <li>Hints, and a review of each finished game</li>
      <li>Solo Arboretum, Le Havre and Risk Europe</li>
      <li>Every move is saved at once, and can be undone</li>
    </ul>
  </description>
  <launchable type="desktop-id">kingdom-gui.desktop</launchable>
  <provides>
    <binary>kingdom-gui</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <requires>
    <display_length compare="ge">640</display_length>
  </requires>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
