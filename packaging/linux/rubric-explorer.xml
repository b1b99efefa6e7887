<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rubric-explorer">
    <comment>Rubric Explorer collection</comment>
    <comment xml:lang="cs">Kolekce Rubric Explorer</comment>
    <comment xml:lang="ru">Коллекция Rubric Explorer</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="rubric-explorer"/>
    <glob pattern="*.rubrics"/>
  </mime-type>
</mime-info>
