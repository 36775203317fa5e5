<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.corpuscle.Corpuscle</id>
  <name>Corpuscle</name>
  <summary>A workbench for particle physics</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Place charges, planets and real particles with the mouse, watch them move, decay and annihilate, see their
      fields, and plot their energy. Rewind any run, undo anything, and write your own forces as formulas or plugins.
    </p>
  </description>
  <launchable type="desktop-id">org.corpuscle.Corpuscle.desktop</launchable>
  <provides>
    <binary>corpuscle</binary>
    <binary>corpuscle-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
