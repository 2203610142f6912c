terraform: []
