"""The list of speech models, installed as `madgab_voice.model_list`."""
