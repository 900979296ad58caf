# Choosing between the computer's own camera and a phone in the holder.
camera:
  check: For that I must open a page to your home network. Shall I?
  check_another: That locks out the phone that is the camera now. Go ahead?
  invited: "With the spare phone, scan the QR code on the table page. Or go to {address}, and give the code {digits}."
  unavailable: "I can't use a phone as the camera. {fault}"
  phone: I can see through the phone. Stand it in the holder, facing where the board goes.
  webcam: I'll use this computer's camera.
  none: I have no other camera. Give me a picture, or draw on the page.
