<?xml version="1.0" encoding="utf-8"?>
{% set outer, inner = ("sitemapindex", "sitemap") if index else ("urlset", "url") %}
<{{ outer }} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  {% for url in urls %}<{{ inner }}><loc>{{ url }}</loc></{{ inner }}>{% endfor %}
</{{ outer }}>
