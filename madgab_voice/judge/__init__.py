"""The matching core: words and a card in, a verdict out. No audio and no clock."""
