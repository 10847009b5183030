<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE l [<!ENTITY e "x<b/>"><!ATTLIST p d CDATA "1">]>
<l xmlns:n="u"><p id="4"><t>A &amp; &e;<![CDATA[<]]></t><n:z/><i a="1">x</i><i/></p>
<!-- c --><p xsi:nil="true"/></l>
