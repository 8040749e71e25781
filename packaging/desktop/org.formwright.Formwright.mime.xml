<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-formwright">
    <comment>Formwright project</comment>
    <comment xml:lang="de">Formwright-Projekt</comment>
    <comment xml:lang="zh_CN">Formwright 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.formwright.Formwright"/>
    <glob pattern="*.fwp"/>
    <magic priority="60">
      <match type="string" offset="0:32" value='"format": "formwright",'/>
    </magic>
  </mime-type>
</mime-info>
