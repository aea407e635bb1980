affect:
  joy: [happ*, ice cream]
  fear: [afraid]
