templates: {}
