"""The QR code, read back from the widget's picture."""

import cv2
import numpy as np
import pytest
from PIL import ImageQt

from kingdom_gui.ui.widgets.qr_code import QrCode


@pytest.mark.parametrize("text", ["http://127.0.0.1:4321/abc_DEF-123/", "results, " * 40])
def test_it_scans_as_its_text(qtbot, text):
    code = QrCode("Address")
    qtbot.addWidget(code)
    code.set_text(text)
    code.resize(code.sizeHint())
    picture = np.asarray(ImageQt.fromqpixmap(code.grab()).convert("L"))
    assert cv2.QRCodeDetectorAruco().detectAndDecode(picture)[0] == text
