mod openclaw_provider;
