RATIO_WORDS = {"4M-3W": "4MM-3WM", "3M-4W": "3MM-4WM", "abba": "ABBA"}
