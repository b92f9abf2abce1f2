0001.00003: {note: A note from the owner., pin: true}
