goods: {}
