brief_size: 2
